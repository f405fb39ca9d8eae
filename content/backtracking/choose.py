def choose(items, bag):
    if not items:
        print("{" + "".join(bag) + "}")
        return
    bag.append(items[0])  # r1
    choose(items[1:], bag)  # r2
    bag.pop()  # r3
    choose(items[1:], bag)  # r4
