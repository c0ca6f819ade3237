@echo off
rem Runs a checkout's product on Java 21 or newer; a release has dawnsmith.exe. More options for Java go in DAWNSMITH_JAVA_OPTS.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
pushd "%~dp0plugins"
for %%j in (org.eclipse.equinox.launcher_*.jar) do set "LAUNCHER=%%~fj"
popd
"%JAVA%" "@%~dp0dawnsmith.options" %DAWNSMITH_JAVA_OPTS% -jar "%LAUNCHER%" -nosplash -application org.dawnsmith.cli.application -data @none %*
exit /b %ERRORLEVEL%
