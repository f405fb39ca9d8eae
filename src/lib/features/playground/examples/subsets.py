def subsets(letters, chosen):
    if not letters:
        print(chosen)
        return
    chosen.append(letters[0])
    subsets(letters[1:], chosen)
    chosen.pop()
    subsets(letters[1:], chosen)


subsets("abc", [])
