add #4, 3
mov 2, @2
jmp -2
