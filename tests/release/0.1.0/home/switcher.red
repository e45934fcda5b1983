;redcode-94
;name Switcher
;author Coregauge
;strategy Plays a bomber or a paper, and changes to the other after each loss.
;assert CORESIZE % 4 == 0

; P-space is private memory that lasts from one round to the next. Its cell 0 holds
; the last result: 0 after a loss, else the number of survivors. The other cells are
; the warrior's own. Hills such as 94nop forbid LDP and STP.

MEMORY  equ     1               ; the P-space cell that holds the plan
STEP    equ     76
HOP1    equ     1237
HOP2    equ     3041

think   ldp.ab  #0, result
        ldp.ab  #MEMORY, plan
result  sne.ab  #0, #0          ; skip the next line unless we lost
        add.ab  #1, plan
        mod.ab  #2, plan        ; 0 for the bomber, 1 for the paper
        stp.b   plan, #MEMORY
plan    jmz.b   bomber, #0

        spl     1
        spl     1
paper   spl     @0, HOP1
        mov.i   }paper, >paper
        mov.i   {paper, <again
again   jmp     @0, HOP2

bomber  add.ab  #STEP, bomb
        mov.i   bomb, @bomb
        jmp     bomber
bomb    dat     #0, #0

        end     think
