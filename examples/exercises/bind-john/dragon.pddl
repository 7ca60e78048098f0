(define (problem dragon)
  (:domain quest)
  (:objects village forge bridge castle - place
            john - knight
            dragon - monster
            sword - item)
  (:init
    (at john village) (at sword forge)
    (at dragon castle)
    (road village forge) (road forge village)
    (road village bridge) (road bridge village)
    (road bridge castle) (road castle bridge))
  (:goal (slain dragon)))
