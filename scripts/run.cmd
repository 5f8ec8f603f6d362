@echo off
rem Sets up whatever is missing, then serves the app. Double-click it, or: scripts\run [--host H] [--port N]
setlocal
title SFRPG
if not exist "%~dp0launch.py" goto not_extracted

if defined SFRPG_PYTHON goto named
set python=py -3
call :is_recent
if %errorlevel% equ 0 goto launch
set python=python
call :is_recent
if %errorlevel% equ 0 goto launch
set python="%~dp0..\.venv\Scripts\python.exe"
call :is_recent
if %errorlevel% equ 0 goto launch
echo SFRPG needs Python 3.11 or later.
echo Install it from https://www.python.org/downloads/windows/ and then double-click this file again.
goto failed

:named
set python="%SFRPG_PYTHON:"=%"
call :is_recent
if %errorlevel% equ 0 goto launch
echo SFRPG_PYTHON is %python%, which is not Python 3.11 or later.
goto failed

:launch
%python% "%~dp0launch.py" run %*
if %errorlevel% equ 0 exit /b 0
goto failed

:not_extracted
echo Extract the whole ZIP file first: right-click it and choose Extract All. Then open this file there.

:failed
rem A window that a double click opened would close before anyone could read it.
pause
exit /b 1

:is_recent
%python% -c "import sys; sys.exit(max(sys.version_info[:2], (3, 11)) != sys.version_info[:2])" >nul 2>nul
exit /b %errorlevel%
