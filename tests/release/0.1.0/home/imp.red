;redcode-94
;name Imp
;author Coregauge
;strategy Copies itself one cell ahead, then runs the copy.
;assert 1

; Addresses are relative: 0 is this cell and 1 is the next. By the time the
; process steps forward, the next cell holds this same instruction.
;
; An imp is hard to hit but cannot kill: a warrior that it runs over turns
; into an imp too, and the round is a tie.

imp     mov.i   0, 1

        end     imp
