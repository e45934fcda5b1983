pair equ spl 1
     equ mov.x {CURLINE, *later
base i for 2
j    for i+1
x&i&j dat i*j, base-x01&j
     rof
     rof
     pair
     for 0
     prose for nobody
     rof
     rof
later equ (a=3)*a-2*3-1 \
  + !0
     pin 7
     ldp.ab #0, 1
     stp.b  1 2, q
