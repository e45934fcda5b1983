;redcode-94
;name Simple Scanner
;author Coregauge
;strategy Looks for the opponent, stuns what it finds, and then clears the core.
;assert 1

; Empty core is all zeros, so any other cell is worth attacking. A DAT would kill just
; one copy of a paper. A SPL does more: whoever runs it makes useless processes without
; end, and the whole paper slows to a crawl. Scanners beat papers, and lose to stones.

STEP    equ     7               ; no longer than most warriors
LAPS    equ     4               ; times round the core before clearing

pointer dat     0, MINDISTANCE

attack  mov.i   stun, >pointer  ; cover the find...
        jmn.f   attack, @pointer ; ...up to the next empty cell
scan    add.ab  #STEP, pointer
        jmz.f   scan, @pointer  ; empty: look further on
        slt.b   pointer, #bomb+1-pointer
        jmp     attack          ; skipped if the find is this warrior
        mov.b   bomb, pointer   ; step over our own code
        djn.b   scan, #LAPS

stun    spl     #0, 0           ; zero fields, so the scan passes over stunned code
sweep   mov.i   bomb, >pointer
        jmp     sweep
bomb    dat     0, bomb+1-pointer

        end     scan
