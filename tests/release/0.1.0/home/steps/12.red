add #12, 3
mov 2, @2
jmp -2
