<!-- Get the stick, bring it, chew it, put it
     away. Here each step has its phase, and
     the tree holds only the bringing. hrp.xml
     does the same with rules alone.
     Try: flip the switch, and compare the two
     timelines. -->
<agent>
 <sfhrplan id="tidy-up">
  <cond id="stick-is-out">
   <elem><type>COND_PUT_AWAY</type>
    <param>stick</param></elem>
   <not/>
  </cond>

  <init reacquire="true">
   <list><object>stick</object></list>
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

  <term>
   <succ>ACTION_DOG_CHEW</succ>
  </term>

  <cleanup enabled="true"/>
 </sfhrplan>
</agent>
