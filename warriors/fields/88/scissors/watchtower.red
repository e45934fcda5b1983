;redcode-88
;name Watchtower
;author Coregauge
;strategy Scanner: compares two cells far apart, and drops an SPL and a JMP on each in
;strategy turn.
;strategy Its constants come from a random search, with real warriors as opponents.
;assert CORESIZE == 8000

STEP    equ     3300
GAP     equ     56              ; between the two cells compared
STREAM  equ     1324            ; how far behind the trail of decrements starts
ATTACKS equ     45              ; before the clear

scan    add     stride, look
look    cmp     STEP-GAP, STEP
        slt     #shift-scan+2, look
        djn     scan, <-STREAM
        mov     trap, @look
        mov     stun, <look
        add     shift, look
        djn     look, #ATTACKS
stun    spl     0, <-20
sweep   mov     kill, <last
        djn     sweep, <-1500
kill    dat     <-25, #-6       ;fixed
last    dat     #0, #-6         ;fixed
trap    jmp     -1              ;fixed
stride  dat     #STEP, #STEP
shift   dat     #-GAP, #1-GAP

        end     look
