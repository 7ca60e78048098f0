; The goals say what the dog wants, never how.
; To return the ball in the rain, the planner
; finds that the dog must put on its coat.
; Try: click the raincoat to put it out of
; reach, and make it rain.
(define (domain dog)
  (:requirements :adl :derived-predicates
    :acting)
  (:types thing bowl - place)
  (:constants
    ball bone raincoat - thing
    food-bowl water-bowl - bowl
    gate kennel - place)

  (:predicates
    (has ?t - thing) (in-reach ?t - thing)
    (stowed ?t - thing) (mouth-full)
    (near ?p - place) (in-kennel)
    (hungry) (thirsty) (tired) (wet)
    (bowl-empty ?b - bowl)
    (rain) (wasp) (stranger) (squirrel)
    (game-on) (player-has-ball) (ball-coming)
    (ball-in-air) (ball-on-ground)
    (dressed) (amused)) ; the dog's own words

  (:derived (dressed)
    (or (not (rain)) (has raincoat)))

  (:action go-to
    :parameters (?p - place)
    :effect (and (near ?p)
      (when (= ?p kennel) (in-kennel))))

  ; The dog has one mouth, but wears the coat.
  (:action get
    :parameters (?t - thing)
    :precondition (and (in-reach ?t)
      (imply (= ?t ball) (ball-on-ground))
      (or (= ?t raincoat)
          (and (dressed) (not (mouth-full)))))
    :effect (and (has ?t) (not (stowed ?t))
      (when (not (= ?t raincoat)) (mouth-full))))

  (:action drop
    :parameters (?t - thing)
    :precondition
      (and (has ?t) (not (= ?t raincoat)))
    :effect
      (and (not (has ?t)) (not (mouth-full))))

  (:action put-away
    :parameters (?t - thing)
    :precondition (has ?t)
    :effect (and (stowed ?t) (not (has ?t))
      (when (not (= ?t raincoat))
        (not (mouth-full)))))

  (:action catch-ball
    :precondition (and (ball-coming) (dressed))
    :effect (and (has ball) (mouth-full)
      (not (ball-coming)) (not (ball-in-air))))

  (:action throw-ball
    :precondition (and (has ball) (dressed))
    :effect (and (ball-in-air)
      (not (has ball)) (not (mouth-full))))

  (:action eat
    :precondition (not (bowl-empty food-bowl))
    :effect (not (hungry)))

  (:action drink
    :precondition (not (bowl-empty water-bowl))
    :effect (not (thirsty)))

  (:action sleep :effect (not (tired)))

  (:action shake
    :precondition (or (dressed) (in-kennel))
    :effect (not (wet)))

  (:action swat :effect (not (wasp)))

  (:action bark
    :precondition (near gate)
    :effect (not (stranger)))

  (:action chase
    :precondition (dressed)
    :effect (not (squirrel)))

  ; A planning effect is forgotten with its
  ; plan, so the dog is never amused for long.
  (:action sniff
    :precondition (dressed)
    :planning-effect (amused)))

; The highest goal that has a plan is pursued.
(define (goals dog) (:domain dog)
  (:goal no-sting :priority 9
    :achieve (not (wasp)))
  (:goal guard :priority 8
    :achieve (not (stranger)))
  (:goal drink :priority 7
    :achieve (not (thirsty)))
  (:goal rest :priority 7
    :achieve (not (tired)))
  (:goal eat :priority 7
    :achieve (not (hungry)))

  (:goal return-ball :priority 5
    :when (game-on)
    :achieve (or (player-has-ball)
                 (and (ball-in-air)
                      (not (ball-coming)))))

  (:goal keep-dry :priority 4
    :achieve (and (dressed) (not (wet))))
  (:goal shelter :priority 4
    :when (not (dressed))
    :achieve (and (in-kennel) (not (wet))))

  (:goal hunt :priority 3
    :achieve (not (squirrel)))

  (:goal tidy-up :priority 2
    :when (not (or (game-on) (rain)))
    :achieve (and (not (has raincoat))
      (forall (?t - thing)
        (or (stowed ?t) (= ?t raincoat)
            (not (in-reach ?t))))))

  (:goal potter :priority 1
    :when (not (game-on))
    :achieve (amused)))
