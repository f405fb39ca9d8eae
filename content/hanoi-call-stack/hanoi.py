def F(N, src, dst):
    if N == 1:
        return move(1, src, dst)
    via = spare(src, dst)
    F(N - 1, src, via)
    move(N, src, dst)
    return F(N - 1, via, dst)


def spare(src, dst):
    return next(peg for peg in pegs if peg not in (src, dst))


def move(disk, src, dst):
    pegs[dst].insert(0, pegs[src].pop(0))
    print(f"disk {disk}: {src} → {dst}")
    return " ".join(f"[{' '.join(map(str, disks)) or ' '}]" for disks in pegs.values())


def solve(n):
    global pegs
    pegs = {"i": list(range(1, n + 1)), "k": [], "j": []}
    return F(n, "i", "j")
