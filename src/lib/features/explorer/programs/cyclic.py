def f(n, a, b, c):
    if n > 0 and a + c in "ABCA":  # c is next
        f(n - 1, a, c, b)
        print(a, "→", c)
        f(n - 1, b, a, c)
    elif n > 0:  # go by way of b
        f(n - 1, a, b, c)
        print(a, "→", b)
        f(n - 1, c, b, a)
        print(b, "→", c)
        f(n - 1, a, b, c)
