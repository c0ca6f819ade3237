@echo off
rem Runs Dawnsmith from a checkout, building it first if it is missing or older than its sources.
rem It needs a JDK of version 21 or newer, and Maven 3.9.9 or newer on the PATH.
setlocal
set "ROOT=%~dp0"
set "PRODUCT=%ROOT%.build\windows"
set "STAMP=%PRODUCT%\built"
if not exist "%STAMP%" goto build
pushd "%ROOT%"
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:STAMP).LastWriteTime; exit @(Get-ChildItem ./pom.xml,./LICENSE,.mvn,bundles,features,targetplatform,releng -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName.Substring($env:ROOT.Length) -notmatch '[\\/](target[\\/]|\.|pom\.tycho)' }).Count"
set "STALE=%ERRORLEVEL%"
popd
if "%STALE%"=="0" goto run

:build
call mvn --version >nul 2>nul
if errorlevel 1 (
  echo dawnsmith: the build needs Maven 3.9.9 or newer on the PATH, and a JDK of version 21 or newer in JAVA_HOME. 1>&2
  exit /b 1
)
echo dawnsmith: building; the first time takes a few minutes 1>&2
pushd "%ROOT%"
call mvn -B -q -DproductOnly clean package 1>&2
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" exit /b 1
rem Moved out of target, so that running the tests does not take the product away.
if exist "%PRODUCT%" rmdir /s /q "%PRODUCT%"
if exist "%PRODUCT%" (
  echo dawnsmith: the old build is in use. Close Dawnsmith, and try again. 1>&2
  exit /b 1
)
if not exist "%ROOT%.build" mkdir "%ROOT%.build"
move "%ROOT%releng\org.dawnsmith.product\target\products\org.dawnsmith.product\win32\win32\x86_64" "%PRODUCT%" >nul
if errorlevel 1 exit /b 1
echo.>"%STAMP%"

:run
"%PRODUCT%\dawnsmith.cmd" %*
