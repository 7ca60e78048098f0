<agent>
 <sfhrplan id="guard" prio="2">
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

 <sfhrplan id="dine" prio="1">
  <cond id="hungry">
   <elem><type>COND_HUNGER_ABOVE</type>
    <param>0</param></elem>
  </cond>

  <hrplan entry="meal">
   <plan id="meal">
    <rule id="rule-eat">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_EAT</exec>
    </rule>
   </plan>
  </hrplan>

  <switchout>ACTION_DOG_LISTEN</switchout>
 </sfhrplan>

 <sfhrplan id="show-off" prio="0">
  <cond id="always"/>

  <init>
   <list><object>bone</object></list>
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

  <!-- Before it gives way: leave the bone. -->
  <switchout>
   <action><type>ACTION_DOG_LISTEN</type></action>
   <action><type>ACTION_DOG_DROP</type></action>
  </switchout>

  <!-- no switch in -->
 </sfhrplan>
</agent>
