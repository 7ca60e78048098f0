; Say what each action needs and does, and
; what the dog wants. The planner finds the
; steps, and their order.
; Try: delete catch-ball. The dog waits for
; the ball to land.
(define (domain dog)
  (:requirements :adl)
  (:predicates
    (game-on) (has-ball) (player-has-ball)
    (ball-in-air) (ball-on-ground)
    (ball-coming)) ; flying towards the dog

  (:action catch-ball
    :precondition (ball-coming)
    :effect (and (has-ball)
                 (not (ball-coming))
                 (not (ball-in-air))))

  (:action get-ball
    :precondition (ball-on-ground)
    :effect (and (has-ball)
                 (not (ball-on-ground))))

  (:action throw-ball
    :precondition (has-ball)
    :effect (and (ball-in-air)
                 (not (has-ball)))))

(define (goals dog) (:domain dog)
  ; The ball is back, or on its way back.
  (:goal return-ball
    :when (game-on)
    :achieve (or (player-has-ball)
                 (and (ball-in-air)
                      (not (ball-coming))))))
