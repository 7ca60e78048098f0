(define (domain coast)
  (:requirements :adl)
  (:types place thing - object
    hero giant maker seller item - thing)
  (:constants harbour tower cave - place
    wren - hero troll - giant
    smith - maker miller - seller
    coin pie oil logs crystal lens fire - item)
  (:predicates
    (road ?a ?b - place)
    (at ?t - thing ?p - place)
    (has ?t - thing ?i - item)
    (fed ?t - giant) (cross ?t - giant)
    (singing ?t - giant))

  ; These stand for the quests of their names.
  ; Each is a promise, which may not be kept.
  (:action fuel :effect (has wren oil))
  (:action glass
    :precondition (has wren oil)
    :effect (has wren lens))
  (:action crystal-hunt
    :effect (and (has wren crystal) (at wren cave)
      (forall (?p - place) (not (at wren ?p)))))
  (:action climb
    :precondition
      (and (has wren oil) (has wren lens))
    :effect (at fire tower))
  (:action firewood
    :precondition (exists (?p - place) (at logs ?p))
    :effect (has wren logs))
  (:action bonfire
    :precondition (has wren logs)
    :effect (at fire harbour))
  (:action song
    :precondition (and (not (cross troll))
      (or (has wren pie) (fed troll)))
    :effect (singing troll))

  ; What the player can do.
  (:action walk
    :parameters (?h - hero ?from ?to - place)
    :precondition (and (at ?h ?from)
      (or (road ?from ?to) (road ?to ?from)))
    :effect (and (at ?h ?to) (not (at ?h ?from))))
  (:action take
    :parameters (?h - hero ?i - item ?p - place)
    :precondition (and (at ?h ?p) (at ?i ?p)
      (not (= ?i fire)))
    :effect (and (has ?h ?i) (not (at ?i ?p))))
  (:action buy
    :parameters (?h - hero ?p - place)
    :precondition (and (at ?h ?p) (at miller ?p)
      (has ?h coin) (has miller oil))
    :effect (and (has ?h oil) (not (has miller oil))
      (has miller coin) (not (has ?h coin))))
  (:action feed
    :parameters (?h - hero ?p - place)
    :precondition (and (at ?h ?p) (at troll ?p)
      (has ?h pie) (not (cross troll)))
    :effect (and (fed troll) (not (has ?h pie))))
  (:action ask
    :parameters (?h - hero ?p - place)
    :precondition (and (at ?h ?p) (at troll ?p)
      (fed troll) (not (cross troll))
      (not (singing troll)))
    :effect (singing troll))
  (:action steal
    :parameters (?h - hero ?p - place)
    :precondition (and (at ?h ?p) (at troll ?p)
      (has troll crystal) (not (fed troll)))
    :effect (and (has ?h crystal) (cross troll)
      (not (has troll crystal))))
  (:action hand
    :parameters (?h - hero ?p - place)
    :precondition (and (at ?h ?p) (at smith ?p)
      (has ?h crystal))
    :effect (and (has smith crystal)
      (not (has ?h crystal))))
  (:action light
    :parameters (?h - hero)
    :precondition (and (at ?h tower)
      (has ?h oil) (has ?h lens))
    :effect (and (at fire tower)
      (not (has ?h oil)) (not (has ?h lens))))
  (:action kindle
    :parameters (?h - hero)
    :precondition (and (at ?h harbour) (has ?h logs))
    :effect
      (and (at fire harbour) (not (has ?h logs))))

  ; No quest plans these, but a player might.
  (:action eat
    :parameters (?h - hero)
    :precondition (has ?h pie)
    :effect (not (has ?h pie)))
  (:action toss
    :parameters (?h - hero ?i - item)
    :precondition (and (at ?h harbour) (has ?h ?i)
      (not (= ?i pie)))
    :effect (not (has ?h ?i)))

  ; What others do, when a plan calls for it.
  (:action swap
    :parameters (?t - giant ?p - place)
    :precondition (and (at ?t ?p) (at wren ?p)
      (fed ?t) (has ?t crystal))
    :effect (and (has wren crystal)
      (not (has ?t crystal))))
  (:action grind
    :parameters (?s - maker ?p - place)
    :precondition (and (at ?s ?p) (has ?s crystal))
    :effect
      (and (at lens ?p) (not (has ?s crystal)))))
