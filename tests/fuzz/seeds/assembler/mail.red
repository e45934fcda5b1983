From: someone
Subject: my warrior,
  at last

;name Note
 mov 0, 1
 jmp –1
-- 
Bye!
