<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes this folder a root for Maven, which would otherwise load the Tycho of the checkout above. -->
<extensions/>
