<!-- This world has no names of its own:
     every one that you write appears in it.
     Try: add a rule for BATTERY_LOW. -->
<agent>
 <sfhrplan id="guard">
  <cond><elem><type>ON_DUTY</type></elem></cond>
  <hrplan entry="watch">
   <plan id="watch">

    <rule id="challenge">
     <prio>2</prio>
     <cond>
      <elem><type>SEES_INTRUDER</type></elem>
     </cond>
     <exec type="action">
      <action><type>SOUND_ALARM</type></action>
      <action><type>GIVE_CHASE</type></action>
     </exec>
    </rule>

    <rule id="investigate">
     <prio>1</prio>
     <cond>
      <elem><type>HEARS_NOISE</type></elem>
     </cond>
     <exec type="action">LOOK_AROUND</exec>
    </rule>

    <rule id="patrol">
     <prio>0</prio>
     <cond/>
     <exec type="action">
      <action><type>WALK_EAST</type></action>
      <action><type>WALK_WEST</type></action>
     </exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
