; Work backwards, as John must. The smith wants
; gold, a troll guards it, and trolls fear fire.
(define (problem dragon)
  (:domain quest)
  (:objects
    village forest cave forge - place
    lake bridge tower castle - place
    john - knight
    smith wizard - trader
    dragon troll - monster
    coffer - chest
    torch potion - item)
  (:init
    (road village forest) (road village tower)
    (road village bridge) (road forest cave)
    (road forest forge) (road forge lake)
    (road lake bridge) (road bridge castle)

    (at john village) (at dragon castle)
    (at torch village) (at key forest)
    (at troll cave) (at gold cave)
    (fears troll torch)
    (at smith forge) (has smith sword)
    (at coffer lake) (has coffer shield)

    ; A dead end: the potion costs all the gold.
    ; Can you make it a second way to win?
    (at wizard tower) (has wizard potion))
  (:goal (slain dragon)))
