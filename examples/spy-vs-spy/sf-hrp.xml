<!-- No search and no plan ahead: at each step
     the highest rule that applies acts. If a
     plan has no such rule, its caller gives way
     to the next one down.
     Try: put under-bomb above seek-item. -->
<agent>
 <sfhrplan id="spy">
  <cond><elem><type>in-play</type></elem></cond>
  <hrplan entry="play">

   <!-- What matters most? -->
   <plan id="play">
    <rule id="strike"><prio>4</prio>
     <cond>
      <elem><type>has</type>
       <param>mallet</param></elem>
      <elem><type>rival-here</type></elem><and/>
     </cond>
     <exec type="action">attack</exec>
    </rule>
    <rule id="spoil-a-spare"><prio>3</prio>
     <cond>
      <elem><type>bait-here</type></elem>
      <elem><type>trap-here</type></elem>
      <not/><and/>
     </cond>
     <exec type="plan">booby-trap</exec>
    </rule>
    <rule id="get-away"><prio>2</prio>
     <cond>
      <elem><type>packed</type></elem>
     </cond>
     <exec type="plan">leave</exec>
    </rule>
    <rule id="get-items"><prio>1</prio>
     <cond/>
     <exec type="plan">collect</exec>
    </rule>
    <rule id="get-even"><prio>0</prio>
     <cond/>
     <exec type="plan">hunt</exec>
    </rule>
   </plan>

   <plan id="booby-trap">
    <rule id="set-bomb"><prio>1</prio>
     <cond>
      <elem><type>can-set</type>
       <param>bomb</param></elem>
     </cond>
     <exec type="action">
      <action><type>set-trap</type>
       <param>bomb</param></action>
     </exec>
    </rule>
    <rule id="set-bucket"><prio>0</prio>
     <cond>
      <elem><type>can-set</type>
       <param>bucket</param></elem>
     </cond>
     <exec type="action">
      <action><type>set-trap</type>
       <param>bucket</param></action>
     </exec>
    </rule>
   </plan>

   <plan id="leave">
    <rule id="slip-out"><prio>1</prio>
     <cond>
      <elem><type>exit-here</type></elem>
     </cond>
     <exec type="action">escape</exec>
    </rule>
    <rule id="run"><prio>0</prio>
     <cond/>
     <exec type="action">towards-exit</exec>
    </rule>
   </plan>

   <!-- What is here, then the nearest safe item,
        then those that need a remover. -->
   <plan id="collect">
    <rule id="take"><prio>4</prio>
     <cond>
      <elem><type>item-here</type></elem>
      <elem><type>trap-here</type></elem>
      <not/><and/>
     </cond>
     <exec type="action">take-item</exec>
    </rule>
    <rule id="make-safe"><prio>3</prio>
     <cond>
      <elem><type>item-here</type></elem>
      <elem><type>can-disarm</type></elem><and/>
     </cond>
     <exec type="action">disarm</exec>
    </rule>
    <rule id="seek-item"><prio>2</prio>
     <cond>
      <elem><type>item-safe</type></elem>
     </cond>
     <exec type="action">towards-item</exec>
    </rule>
    <rule id="under-bomb"><prio>1</prio>
     <cond>
      <elem><type>item-under</type>
       <param>bomb</param></elem>
     </cond>
     <exec type="plan">beat-bomb</exec>
    </rule>
    <rule id="under-bucket"><prio>0</prio>
     <cond>
      <elem><type>item-under</type>
       <param>bucket</param></elem>
     </cond>
     <exec type="plan">beat-bucket</exec>
    </rule>
   </plan>

   <plan id="beat-bomb">
    <rule id="seek-bomb"><prio>2</prio>
     <cond>
      <elem><type>has</type>
       <param>cutters</param></elem>
     </cond>
     <exec type="action">
      <action><type>towards-trap</type>
       <param>bomb</param></action>
     </exec>
    </rule>
    <rule id="take-cutters"><prio>1</prio>
     <cond>
      <elem><type>safe-here</type>
       <param>cutters</param></elem>
     </cond>
     <exec type="action">
      <action><type>pick-up</type>
       <param>cutters</param></action>
     </exec>
    </rule>
    <rule id="seek-cutters"><prio>0</prio>
     <cond>
      <elem><type>safe-somewhere</type>
       <param>cutters</param></elem>
     </cond>
     <exec type="action">
      <action><type>towards</type>
       <param>cutters</param></action>
     </exec>
    </rule>
   </plan>

   <plan id="beat-bucket">
    <rule id="seek-bucket"><prio>2</prio>
     <cond>
      <elem><type>has</type>
       <param>umbrella</param></elem>
     </cond>
     <exec type="action">
      <action><type>towards-trap</type>
       <param>bucket</param></action>
     </exec>
    </rule>
    <rule id="take-umbrella"><prio>1</prio>
     <cond>
      <elem><type>safe-here</type>
       <param>umbrella</param></elem>
     </cond>
     <exec type="action">
      <action><type>pick-up</type>
       <param>umbrella</param></action>
     </exec>
    </rule>
    <rule id="seek-umbrella"><prio>0</prio>
     <cond>
      <elem><type>safe-somewhere</type>
       <param>umbrella</param></elem>
     </cond>
     <exec type="action">
      <action><type>towards</type>
       <param>umbrella</param></action>
     </exec>
    </rule>
   </plan>

   <!-- The rival has the last of something. -->
   <plan id="hunt">
    <rule id="chase"><prio>2</prio>
     <cond>
      <elem><type>has</type>
       <param>mallet</param></elem>
     </cond>
     <exec type="action">towards-rival</exec>
    </rule>
    <rule id="take-mallet"><prio>1</prio>
     <cond>
      <elem><type>safe-here</type>
       <param>mallet</param></elem>
     </cond>
     <exec type="action">
      <action><type>pick-up</type>
       <param>mallet</param></action>
     </exec>
    </rule>
    <rule id="seek-mallet"><prio>0</prio>
     <cond>
      <elem><type>safe-somewhere</type>
       <param>mallet</param></elem>
     </cond>
     <exec type="action">
      <action><type>towards</type>
       <param>mallet</param></action>
     </exec>
    </rule>
   </plan>

  </hrplan>
 </sfhrplan>
</agent>
