def hanoi(n, start, spare, goal):
    if n == 1:
        print(start, "→", goal)
    else:
        hanoi(n - 1, start, goal, spare)
        print(start, "→", goal)
        hanoi(n - 1, spare, start, goal)
