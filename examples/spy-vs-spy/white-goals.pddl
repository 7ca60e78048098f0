; White pursues the highest goal that applies
; and can be planned for.
(define (goals white)
  (:domain white)

  (:goal strike
    :priority 4
    :when (and (has mallet)
               (exists (?r - room)
                 (and (at ?r) (rival-at ?r))))
    :achieve (rival-down))

  ; Spoil a spare copy that the rival wants.
  (:goal booby-trap
    :priority 3
    :when (exists (?r - room ?t - thing ?k - trap)
            (and (at ?r) (safe ?r) (can-set ?k)
                 (lies ?t ?r) (has ?t)
                 (not (rival-has ?t))
                 (forall (?u - thing)
                   (not (and (lies ?u ?r)
                             (needs ?u))))))
    :achieve (left-a-trap))

  (:goal get-away
    :priority 2
    :achieve (escaped))

  ; The rival has the last of something.
  (:goal hunt
    :priority 1
    :achieve (rival-down)))
