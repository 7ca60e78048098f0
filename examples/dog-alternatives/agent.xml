<!-- Initialization takes the first list that
     it can complete: the bone if it is in
     reach, or else the nearest toy.
     Try: swap the two lists. -->
<agent>
 <sfhrplan id="show-off">
  <cond id="always"/>

  <!-- Best first. With reacquire, the dog goes
       back for what it loses. -->
  <init reacquire="true">
   <list><object>bone</object></list>
   <list><class>toy</class></list>
  </init>

  <hrplan entry="bring">
   <plan id="bring">

    <rule id="rule-arrived">
     <prio>1</prio>
     <cond id="by-the-player">
      <elem><type>COND_DOG_NEAR</type>
       <param>player</param></elem>
     </cond>
     <exec type="success"/>
    </rule>

    <rule id="rule-carry">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>ACTION_DOG_GO_TO</type>
       <param>player</param></action>
     </exec>
    </rule>

   </plan>
  </hrplan>

  <!-- With no list left, the plan fails. -->
  <term>
   <succ>ACTION_DOG_CHEW</succ>
   <fail>ACTION_DOG_SHAKE</fail>
  </term>

  <!-- Puts away whichever it gathered. -->
  <cleanup enabled="true"/>
 </sfhrplan>
</agent>
