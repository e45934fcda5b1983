aa equ bb
bb equ aa
top mvo 0, 1
dat aa, 1/0
CORESIZE equ 1
dat (1, 2)
rof
dat 1+2*3==7, Top
;assert (
dat#1
