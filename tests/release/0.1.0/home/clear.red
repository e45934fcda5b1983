;redcode-94
;name Simple Clear
;author Coregauge
;strategy Overwrites the whole core, one cell after another.
;assert 1

; A clear is slow, but misses nothing, so most warriors end with one.
;
; The pointer stands before the code. When the sweep has gone right round, a bomb
; lands on the pointer, and the bomb's B-field starts it again just past the end.

pointer dat     0, bomb+1
sweep   mov.i   bomb, >pointer  ; ">" uses the pointer, then adds 1 to it
        jmp     sweep
bomb    dat     0, bomb+1-pointer

        end     sweep
