import sys

sys.setrecursionlimit(8)


def countdown(n):
    print(n)
    countdown(n - 1)
