def make_tea(cups):
    boil(cups + 1)
    print("pour", cups, "cups")


def boil(cups):
    print("boil water for", cups)
