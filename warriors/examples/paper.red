;redcode-94
;name Simple Paper
;author Coregauge
;strategy Makes copies of itself faster than a bomber can destroy them.
;assert 1

; A warrior lives while any one of its processes does, so many copies are hard to
; kill. Papers beat stones, and lose to scanners, which stun them.
;
; Processes take turns. Four that stand on the same line therefore run it four times
; in a row, and one MOV copies four lines with no loop.

HOP1    equ     1237            ; from each copy to its first child
HOP2    equ     3041            ; and to its second

start   spl     1               ; 2 processes
        spl     1               ; 4 processes

copy    spl     @0, HOP1        ; send four children to where the copy will be
        mov.i   }copy, >copy    ; copy one line each, and advance both pointers
        mov.i   {copy, <again   ; copy the same lines backwards, to a second site
again   jmp     @0, HOP2        ; and move there

        end     start
