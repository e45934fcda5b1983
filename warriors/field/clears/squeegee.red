;redcode-94nop
;name Squeegee
;author Coregauge
;strategy One-shot: finds the first cell in use, stuns around it, then clears with a gate.
;assert 1

; A short carpet of SPLs holds the opponent still for long enough that a slow,
; sturdy clear can finish it, imps included.

STEP    equ     7121
FIRST   equ     2857
BACK    equ     7               ; the carpet starts this far before the find
CARPET  equ     134             ; pairs of SPLs to lay
SIGHTS  equ     8               ; of itself, before it gives up looking

gate    dat     0, FIRST
        dat     0, 0
scan    add.ab  #STEP, gate
look    jmz.f   scan, @gate
        slt.ab  #kill-gate, gate
        djn.b   scan, #SIGHTS   ; that was our own code
        sub.ab  #BACK, gate
        slt.ab  #kill-gate, gate
        mov.b   kill, gate      ; never start inside our own code
carpet  mov.i   stun, >gate
        mov.i   stun, >gate
        djn.b   carpet, #CARPET
stun    spl     #0, kill-gate+2
sweep   mov.i   kill, >gate
        djn.f   sweep, >gate
kill    dat     <(CORESIZE+1)/3, kill-gate+2

        end     look
