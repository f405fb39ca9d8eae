def hanoi(n, source, spare, target):
    if n == 1:
        print(source, "->", target)
        return
    hanoi(n - 1, source, target, spare)
    print(source, "->", target)
    hanoi(n - 1, source, spare, target)


hanoi(3, "A", "B", "C")
