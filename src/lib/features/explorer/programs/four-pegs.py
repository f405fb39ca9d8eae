def four(n, a, b, c, d):
    if n > 0:
        k = int(((8 * n + 1) ** 0.5 - 1) / 2)
        four(n - k, a, c, d, b)  # park the top
        three(k, a, c, d)  # the largest k disks
        four(n - k, b, a, c, d)


def three(k, x, y, z):
    if k > 0:
        three(k - 1, x, z, y)
        print(x, "→", z)
        three(k - 1, y, x, z)
