; The planner is told only what each action
; needs and does. The search finds the rest.
; Try: let pick-up ignore (safe ?r).
(define (domain spy)
  (:requirements :strips :typing
                 :negative-preconditions)
  (:types room thing trap)
  (:constants key passport money plans film
              mallet - thing)

  ; The world says which of these hold.
  (:predicates
    (at ?r - room) (door ?a ?b - room)
    (exit ?r - room) (escaped)
    (lies ?t - thing ?r - room)
    (has ?t - thing) (needs ?t - thing)
    (safe ?r - room) (can-set ?k - trap)
    (trapped ?r - room ?k - trap)
    (removes ?t - thing ?k - trap)
    (bait ?r - room) (bait-here) (trap-here)
    (rival-at ?r - room) (rival-here)
    (rival-down))

  (:action move
    :parameters (?from ?to - room)
    :precondition (and (at ?from)
                       (door ?from ?to))
    :effect (and (not (at ?from)) (at ?to)))

  (:action pick-up
    :parameters (?t - thing ?r - room)
    :precondition (and (at ?r) (lies ?t ?r)
                       (safe ?r) (not (has ?t)))
    :effect (and (has ?t) (not (needs ?t))
                 (not (lies ?t ?r))))

  (:action disarm
    :parameters (?r - room ?k - trap ?t - thing)
    :precondition (and (at ?r) (trapped ?r ?k)
                       (has ?t) (removes ?t ?k))
    :effect (and (safe ?r) (not (has ?t))
                 (not (trapped ?r ?k))))

  ; Only on bait. If any room would do, the
  ; search would drown in useless traps.
  (:action set-trap
    :parameters (?k - trap ?r - room)
    :precondition (and (at ?r) (bait ?r)
                       (safe ?r) (can-set ?k))
    :effect (and (trapped ?r ?k) (trap-here)
                 (not (safe ?r))
                 (not (can-set ?k))))

  ; A hopeful model: most swings miss.
  (:action attack
    :parameters (?r - room)
    :precondition (and (at ?r) (rival-at ?r)
                       (has mallet))
    :effect (and (rival-down)
                 (not (has mallet))))

  (:action escape
    :parameters (?r - room)
    :precondition (and (at ?r) (exit ?r)
                       (not (needs key))
                       (not (needs passport))
                       (not (needs money))
                       (not (needs plans))
                       (not (needs film)))
    :effect (escaped)))
