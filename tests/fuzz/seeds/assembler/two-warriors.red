;redcode-nano
;name A
jmp 0
end
;name B
dat 1
;redcode
dat 2
