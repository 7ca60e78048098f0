<!-- A rule can call a plan, which has rules of
     its own. Each level chooses by priority.
     Try: make tell-off rejoice, and see both
     of its callers change. -->
<agent>
 <sfhrplan id="mind-the-yard">
  <cond id="always"/>
  <hrplan entry="yard">
   <!-- The top level: what matters most? -->
   <plan id="yard">

    <rule id="rule-guard">
     <prio>2</prio>
     <cond id="stranger">
      <elem><type>COND_STRANGER</type></elem>
     </cond>
     <exec type="plan">guard</exec>
    </rule>

    <rule id="rule-hunt">
     <prio>1</prio>
     <cond id="squirrel">
      <elem><type>COND_SQUIRREL</type></elem>
     </cond>
     <exec type="plan">hunt</exec>
    </rule>

    <rule id="rule-play">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="plan">play</exec>
    </rule>

   </plan>

   <plan id="guard">

    <rule id="rule-at-gate">
     <prio>1</prio>
     <cond id="at-gate">
      <elem><type>COND_DOG_NEAR</type>
       <param>gate</param></elem>
     </cond>
     <exec type="plan">tell-off</exec>
    </rule>

    <rule id="rule-to-gate">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>ACTION_DOG_GO_TO</type>
       <param>gate</param></action>
     </exec>
    </rule>

   </plan>

   <plan id="hunt">

    <rule id="rule-at-tree">
     <prio>1</prio>
     <cond id="at-tree">
      <elem><type>COND_DOG_NEAR</type>
       <param>tree</param></elem>
     </cond>
     <exec type="plan">tell-off</exec>
    </rule>

    <rule id="rule-to-tree">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      <action><type>ACTION_DOG_GO_TO</type>
       <param>tree</param></action>
     </exec>
    </rule>

   </plan>

   <!-- Written once, and shared by guard and
        hunt. -->
   <plan id="tell-off">
    <rule id="rule-bark">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">ACTION_DOG_BARK</exec>
    </rule>
   </plan>

   <plan id="play">

    <rule id="rule-catch">
     <prio>2</prio>
     <cond id="ball-flies">
      <elem><type>COND_BALL_IN_AIR</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_CATCH_BALL
     </exec>
    </rule>

    <rule id="rule-throw">
     <prio>1</prio>
     <cond id="mouth-full">
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action">
      ACTION_DOG_THROW_BALL
     </exec>
    </rule>

    <rule id="rule-get">
     <prio>0</prio>
     <cond id="always"/>
     <exec type="action">
      ACTION_DOG_GET_BALL
     </exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
