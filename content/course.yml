title: See recursion, step by step
summary: >-
  Every call adds a frame to the stack, and every return takes one away. Watch a real program do it,
  forwards and backwards, at your own pace.
