; The spy pursues the highest goal that
; applies and can be planned for.
(define (goals spy)
  (:domain spy)

  (:goal strike
    :priority 4
    :when (and (has mallet) (rival-here))
    :achieve (rival-down))

  ; Spoil a spare copy that the rival wants.
  (:goal booby-trap
    :priority 3
    :when (and (bait-here)
               (exists (?k - trap) (can-set ?k)))
    :achieve (trap-here))

  (:goal get-away
    :priority 2
    :achieve (escaped))

  ; The rival has the last of something.
  (:goal hunt
    :priority 1
    :when (has mallet)
    :achieve (rival-down))

  (:goal arm
    :priority 0
    :achieve (has mallet)))
