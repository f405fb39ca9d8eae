def f(n, a, c):
    if n > 0:
        f(n - 1, a, c)
        print(a, "→", "B")
        f(n - 1, c, a)
        print("B", "→", c)
        f(n - 1, a, c)
