<!-- Five plans, from the most urgent down, use
     everything on the ladder.
     Try: give play-fetch prio 5. What does the
     dog neglect? -->
<agent>
 <sfhrplan id="guard" prio="4">
  <cond id="stranger">
   <elem><type>COND_STRANGER</type></elem>
  </cond>
  <hrplan entry="see-off">
   <plan id="see-off">
    <rule id="rule-bark">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action>
       <type>ACTION_DOG_GO_TO</type>
       <param>gate</param>
      </action>
      <action>
       <type>ACTION_DOG_BARK</type>
      </action>
     </exec>
    </rule>
   </plan>
  </hrplan>
 </sfhrplan>

 <sfhrplan id="look-after-itself" prio="3">
  <cond id="in-need">
   <elem><type>COND_HUNGER_ABOVE</type>
    <param>70</param></elem>
   <elem><type>COND_THIRST_ABOVE</type>
    <param>70</param></elem>
   <or/>
   <elem><type>COND_TIREDNESS_ABOVE</type>
    <param>70</param></elem>
   <or/>
  </cond>

  <hrplan entry="needs">
   <plan id="needs">

    <rule id="rule-drink">
     <prio>3</prio>
     <cond id="thirsty">
      <elem><type>COND_THIRST_ABOVE</type>
       <param>70</param></elem>
     </cond>
     <!-- Keeps the plan going when its
          releaser stops holding. -->
     <flags><intersafe/></flags>
     <exec type="action">ACTION_DOG_DRINK</exec>
    </rule>

    <rule id="rule-sleep">
     <prio>2</prio>
     <cond id="tired">
      <elem><type>COND_TIREDNESS_ABOVE</type>
       <param>70</param></elem>
     </cond>
     <flags><intersafe/></flags>
     <exec type="action">
      <action>
       <type>ACTION_DOG_SLEEP</type>
      </action>
      <action>
       <type>ACTION_DOG_STRETCH</type>
      </action>
     </exec>
    </rule>

    <!-- That leaves hunger. A failure also
         ends the suspended plans. -->
    <rule id="rule-no-food">
     <prio>1</prio>
     <cond id="bowl-empty">
      <elem><type>COND_BOWL_EMPTY</type>
       <param>food-bowl</param></elem>
     </cond>
     <exec type="fail"/>
    </rule>

    <rule id="rule-eat">
     <prio>0</prio>
     <cond id="always"/>
     <flags><intersafe/></flags>
     <exec type="action">ACTION_DOG_EAT</exec>
    </rule>

   </plan>
  </hrplan>

  <term>
   <fail>
    <action><type>ACTION_DOG_GO_TO</type>
     <param>player</param></action>
    <action><type>ACTION_DOG_BARK</type></action>
   </fail>
  </term>

  <emergency id="wasp-at-rest">
   <cond id="wasp-near">
    <elem><type>COND_WASP</type></elem>
   </cond>
   <action><type>ACTION_DOG_SWAT</type></action>
  </emergency>
 </sfhrplan>

 <sfhrplan id="brave-the-rain" prio="2">
  <cond id="rain-or-coat">
   <elem><type>COND_RAIN</type></elem>
   <elem><type>COND_DOG_HAS</type>
    <param>raincoat</param></elem>
   <or/>
  </cond>

  <!-- One to wear, and one to carry. -->
  <init>
   <list>
    <object>raincoat</object>
    <class>toy</class>
   </list>
   <list><object>raincoat</object></list>
  </init>

  <hrplan entry="splash">
   <plan id="splash">

    <rule id="rule-dry-spell">
     <prio>1</prio>
     <cond id="no-rain">
      <elem><type>COND_RAIN</type></elem>
      <not/>
     </cond>
     <exec type="success"/>
    </rule>

    <rule id="rule-stroll">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_SNIFF</exec>
    </rule>

   </plan>
  </hrplan>

  <term>
   <succ>ACTION_DOG_SHAKE</succ>
   <fail>
    <action><type>ACTION_DOG_GO_TO</type>
     <param>kennel</param></action>
    <action><type>ACTION_DOG_WAIT</type>
     <param>60</param></action>
   </fail>
  </term>

  <cleanup enabled="true"/>

  <emergency id="wasp-in-rain">
   <cond id="wasp-near">
    <elem><type>COND_WASP</type></elem>
   </cond>
   <action><type>ACTION_DOG_SWAT</type></action>
  </emergency>
 </sfhrplan>

 <sfhrplan id="play-fetch" prio="1">
  <cond id="game-on">
   <elem><type>COND_DOG_CATCH_THROW</type></elem>
  </cond>

  <init>
   <list><object>ball</object></list>
  </init>

  <hrplan entry="toss">
   <!-- With no rule to run, it fails. -->
   <plan id="toss">

    <rule id="rule-throw">
     <prio>2</prio>
     <cond id="mouth-full">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_THROW_BALL
     </exec>
    </rule>

    <rule id="rule-watch">
     <prio>1</prio>
     <cond id="ball-flies">
      <elem><type>COND_BALL_IN_AIR</type></elem>
     </cond>
     <exec type="action">ACTION_DOG_IDLE</exec>
    </rule>

    <rule id="rule-caught">
     <prio>0</prio>
     <cond id="player-caught">
      <elem><type>COND_PLAYER_HAS_BALL</type></elem>
     </cond>
     <exec type="success"/>
    </rule>

   </plan>
  </hrplan>

  <term>
   <succ>ACTION_DOG_REJOICE</succ>
   <fail>ACTION_DOG_SHAKE</fail>
  </term>

  <switchout>ACTION_DOG_LISTEN</switchout>

  <switchin>ACTION_DOG_STRETCH</switchin>

  <emergency id="wasp-at-play">
   <cond id="wasp-near">
    <elem><type>COND_WASP</type></elem>
   </cond>
   <action><type>ACTION_DOG_SWAT</type></action>
  </emergency>
 </sfhrplan>

 <sfhrplan id="potter" prio="0">
  <cond id="always"/>

  <hrplan entry="pastimes">
   <plan id="pastimes">

    <rule id="rule-chase">
     <prio>3</prio>
     <cond id="squirrel">
      <elem><type>COND_SQUIRREL</type></elem>
     </cond>
     <flags><relsafe/></flags>
     <exec type="action">
      <action>
       <type>ACTION_DOG_CHASE</type>
      </action>
      <action>
       <type>ACTION_DOG_BARK</type>
      </action>
     </exec>
    </rule>

    <rule id="rule-dry-off">
     <prio>2</prio>
     <cond id="wet">
      <elem><type>COND_DOG_WET</type></elem>
     </cond>
     <exec type="action">ACTION_DOG_SHAKE</exec>
    </rule>

    <rule id="rule-bury">
     <prio>1</prio>
     <cond id="bone-lies-about">
      <elem><type>COND_PUT_AWAY</type>
       <param>bone</param></elem>
      <not/>
     </cond>
     <exec type="action">
      <action>
       <type>ACTION_DOG_GET</type>
       <param>bone</param>
      </action>
      <action>
       <type>ACTION_DOG_CHEW</type>
      </action>
      <action>
       <type>ACTION_DOG_BURY</type>
      </action>
     </exec>
    </rule>

    <rule id="rule-sniff">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_SNIFF</exec>
    </rule>

   </plan>
  </hrplan>

  <switchout>ACTION_DOG_LISTEN</switchout>

  <switchin>ACTION_DOG_STRETCH</switchin>

  <emergency id="wasp-at-large">
   <cond id="wasp-near">
    <elem><type>COND_WASP</type></elem>
   </cond>
   <action><type>ACTION_DOG_SWAT</type></action>
  </emergency>
 </sfhrplan>
</agent>
