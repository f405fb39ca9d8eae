def echo(n):
    if n == 0:
        return
    print(n)  # r1
    echo(n - 1)  # r2
    print(n)  # r3
