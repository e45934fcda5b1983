;redcode-88
start mov 0, <1
 cmp #1, @2
 spl start
 dat <1, #2
 end start
