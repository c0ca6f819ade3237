@echo off
rem Runs Dawnsmith from a checkout, building it first if it is missing or older than its sources.
rem It needs a JDK of version 21 or newer, and Maven 3.9.9 or newer on the PATH.
setlocal
set "PRODUCT=%~dp0releng\org.dawnsmith.product\target\products\org.dawnsmith.product\win32\win32\x86_64"
set "STAMP=%PRODUCT%\built"
if not exist "%STAMP%" goto build
pushd "%~dp0"
powershell -NoProfile -Command "$built = (Get-Item $env:STAMP).LastWriteTime; exit @(Get-ChildItem pom.xml,bundles,features,targetplatform -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -notmatch '\\target\\' }).Count"
set "STALE=%ERRORLEVEL%"
popd
if "%STALE%"=="0" goto run

:build
where /q mvn || (
  echo dawnsmith: the build needs Maven 3.9.9 or newer on the PATH. 1>&2
  exit /b 1
)
echo dawnsmith: building; the first time takes a few minutes 1>&2
call mvn -B -q -f "%~dp0pom.xml" -DproductOnly clean package 1>&2 || exit /b 1
type nul >"%STAMP%"

:run
"%PRODUCT%\dawnsmith.cmd" %*
