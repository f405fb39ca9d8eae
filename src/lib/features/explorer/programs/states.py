def F(N, src, dst):
    if N == 1:
        print(src, "→", dst)
    else:
        F(N - 1, src, spare(src, dst))
        print(src, "→", dst)
        F(N - 1, spare(src, dst), dst)


def spare(src, dst):
    return next(peg for peg in "ikj" if peg not in (src, dst))
