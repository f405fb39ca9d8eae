def digits(n):
    return n % 10
