(define (problem dusk)
  (:domain coast)
  (:objects mill forest forge - place)
  (:init
    (road harbour mill) (road harbour forest)
    (road harbour forge) (road forest cave)
    (road cave forge) (road forge tower)
    (road mill tower)

    (at wren harbour)
    (has wren coin) (has wren pie)
    (at miller mill) (has miller oil)
    (at troll cave) (has troll crystal)
    (at smith forge) (at logs forest))
  ; The quests say what is wanted.
  (:goal (and)))
