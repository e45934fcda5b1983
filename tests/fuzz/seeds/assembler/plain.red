;redcode-94
;name Pebble
;author Zoë
;assert CORESIZE == 8000 && MAXLENGTH >= 20
step    equ 3044
        org top
top:    add.ab #step, 1
        mov.i  bomb, @top
        djn.f  top, <-step*2 ; again
bomb    dat    >1, }(step/4)%7
        end    top
