<!-- The squirrel comes and goes while the dog
     eats. A sticky rule remembers it, and runs
     once its turn comes.
     Try: send a squirrel during dinner, and
     watch rule-bark's timer. -->
<agent>
 <sfhrplan id="dinner-time">
  <cond id="always"/>
  <hrplan entry="dinner">
   <plan id="dinner">

    <rule id="rule-eat">
     <prio>2</prio>
     <cond id="hungry">
      <elem><type>COND_HUNGER_ABOVE</type>
       <param>0</param></elem>
     </cond>
     <exec type="action">ACTION_DOG_EAT</exec>
    </rule>

    <rule id="rule-bark">
     <prio>1</prio>
     <cond id="squirrel">
      <elem><type>COND_SQUIRREL</type></elem>
     </cond>
     <!-- With the flag, it stays a candidate
          for a while after the squirrel. -->
     <flags><sticky/></flags>
     <sttout>180</sttout>
     <exec type="action">
      <action>
       <type>ACTION_DOG_GO_TO</type>
       <param>tree</param>
      </action>
      <action>
       <type>ACTION_DOG_BARK</type>
      </action>
      <action>
       <type>ACTION_DOG_BARK</type>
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
 </sfhrplan>
</agent>
