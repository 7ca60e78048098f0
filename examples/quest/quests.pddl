; Each quest has the goals under it, best first.
; The first quest's goals are the endings.
(define (quests beacon)
  (:domain coast)
  (:player wren)

  (:quest boats :title "Bring the boats home"
    :actions (fuel glass climb
      firewood bonfire song)
    :failure "The boats ride out the night at
      sea. Wren has some explaining to do.")
  (:goal beacon :title "light the beacon"
    :achieve (at fire tower)
    :log "The beacon blazes, and every boat is
      home in time for supper.")
  (:goal smoke :title "signal from the shore"
    :achieve (at fire harbour)
    :log "The boats creep in by the bonfire,
      late and smelling of smoke.")
  (:goal foghorn :title "find a foghorn"
    :achieve (singing troll)
    :log "The troll sings all night. The boats
      steer by the noise, and nobody sleeps.")

  (:quest fuel :title "Something to burn"
    :actions (walk buy take))
  (:goal oil :title "get lamp oil"
    :achieve (has wren oil)
    :log "The miller fills a flask with oil.")
  (:goal logs :title "make do with logs"
    :achieve (has wren logs)
    :log "Damp logs, but they will burn.")

  (:quest glass :title "A new lens"
    :actions (crystal-hunt walk hand grind take))
  (:goal lens :title "have a lens made"
    :achieve (has wren lens)
    :log "The lens is still warm.")

  (:quest crystal-hunt :title "The troll's crystal"
    :actions (walk feed swap steal))
  (:goal fair :title "trade for the crystal"
    :achieve (and (has wren crystal) (fed troll))
    :log "The troll thinks it a fine bargain.")
  (:goal foul :title "make off with it"
    :achieve (has wren crystal)
    :log "A roar follows Wren down the path.")

  (:quest climb :title "Ninety-nine steps"
    :actions (walk light))
  (:goal top :title "reach the lamp"
    :achieve (at fire tower))

  (:quest firewood :title "Into the woods"
    :actions (walk take))
  (:goal armful :title "gather logs"
    :achieve (has wren logs))

  (:quest bonfire :title "A fire on the beach"
    :actions (walk kindle))
  (:goal blaze :title "build a bonfire"
    :achieve (at fire harbour))

  (:quest song :title "The loudest voice"
    :actions (walk feed ask))
  (:goal tune :title "get the troll singing"
    :achieve (singing troll))

  ; The words on the buttons and in the tree.
  (:phrase walk "go to the ?to")
  (:phrase take "take the ?i")
  (:phrase buy "buy the miller's oil")
  (:phrase feed "give the troll the pie")
  (:phrase ask "ask the troll to sing")
  (:phrase steal "steal the crystal")
  (:phrase hand "hand the smith the crystal")
  (:phrase light "light the lamp in the tower")
  (:phrase kindle "set fire to the logs")
  (:phrase eat "eat the pie")
  (:phrase toss "throw the ?i in the sea")
  (:phrase swap "the ?t hands over the crystal")
  (:phrase grind "the ?s grinds a lens"))
