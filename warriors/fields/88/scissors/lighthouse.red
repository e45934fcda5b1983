;redcode-88
;name Lighthouse
;author Coregauge
;strategy Scanner: lays a carpet of SPLs all the time, and moves it to each new find.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

; A carpet that reaches the warrior from behind overwrites its own pointer first, and
; so jumps away.

STEP    equ     3409
GAP     equ     8               ; between the two cells compared
SCANS   equ     1359            ; before the clear

lay     mov     stun, <aim
        add     stride, look
look    cmp     -GAP, 0
        mov     look, aim
        djn     lay, #SCANS
stun    spl     0, <-20
sweep   mov     kill, <last
        djn     sweep, <-1500
kill    dat     <-25, #-6       ;fixed
last    dat     #0, #-6         ;fixed
stride  dat     #STEP, #STEP
aim     dat     #0, #-200

        end     lay+1          ;fixed
