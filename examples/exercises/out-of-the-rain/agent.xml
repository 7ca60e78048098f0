<agent>
 <sfhrplan id="fetch">
  <cond/>
  <hrplan entry="main">
   <plan id="main">

    <rule id="catch">
     <prio>30</prio>
     <cond>
      <elem><type>COND_BALL_IN_AIR</type></elem>
     </cond>
     <exec type="action">ACTION_DOG_CATCH_BALL</exec>
    </rule>

    <rule id="get">
     <prio>20</prio>
     <cond>
      <elem><type>COND_DOG_HAS_BALL</type></elem>
      <not/>
     </cond>
     <exec type="action">ACTION_DOG_GET_BALL</exec>
    </rule>

    <rule id="throw">
     <prio>10</prio>
     <cond>
      <elem><type>COND_DOG_HAS_BALL</type></elem>
     </cond>
     <exec type="action">ACTION_DOG_THROW_BALL</exec>
    </rule>

   </plan>
  </hrplan>
 </sfhrplan>
</agent>
