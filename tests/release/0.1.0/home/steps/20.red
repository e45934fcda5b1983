add #20, 3
mov 2, @2
jmp -2
